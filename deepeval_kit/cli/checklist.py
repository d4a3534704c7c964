from typer import Typer

from deepeval_kit.cli import checklist_convert, checklist_generate, checklist_lint

app = Typer(help="Generate, lint or convert checklists.", no_args_is_help=True)
app.command()(checklist_generate.generate)
app.command()(checklist_lint.lint)
app.command()(checklist_convert.convert)
