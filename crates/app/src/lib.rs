//! The graphical app: a page served on loopback.
