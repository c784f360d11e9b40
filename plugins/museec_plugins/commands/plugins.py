"""`museec plugins`."""

import click

import museec


@click.command()
def plugins() -> None:
    """List what each plugin offers, and the plugins that failed to load."""
    registry = museec.default_summarizer().registry
    for offer in registry.offers:
        click.echo(f"{offer.kind} {offer.component.name} ({offer.distribution})")


def command() -> click.Command:
    return plugins
