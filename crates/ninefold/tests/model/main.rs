//! The model, and the shape of the public interface.

mod building;
mod surface;
