//! `ninefold completions` and `ninefold man`, made from the same definitions as the help.

use anyhow::Result;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::output::Output;
use crate::status::Exit;

#[derive(clap::Args)]
pub struct Args {
    shell: Shell,
}

pub fn for_shell(args: &Args, mut interface: clap::Command) -> Result<Exit> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut interface, "ninefold", &mut script);
    Output::STDOUT.write(&script);
    Ok(Exit::Done)
}

/// One page, with a section for each subcommand.
pub fn manual(interface: clap::Command) -> Result<Exit> {
    let mut interface = interface.disable_help_subcommand(true);
    interface.build();
    let mut page = Vec::new();
    let whole = Man::new(interface.clone());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_extra_section(&mut page)?;
    for command in interface.get_subcommands() {
        let mut section = Vec::new();
        let part = Man::new(command.clone());
        part.render_synopsis_section(&mut section)?;
        part.render_description_section(&mut section)?;
        part.render_options_section(&mut section)?;
        let section = String::from_utf8(section)?.replace(".SH ", ".SS ");
        page.extend(
            format!(".SH \"NINEFOLD {}\"\n{section}", command.get_name().to_uppercase()).bytes(),
        );
    }
    Output::STDOUT.write(&page);
    Ok(Exit::Done)
}
