import typer

from deepeval_kit.cli import agent_audit, agent_check, agent_hooks, agent_run, agent_score, agent_tasks, agent_trace

app = typer.Typer(help="Score how an agent worked, by rule, and run it on a suite of tasks.", no_args_is_help=True)
app.command()(agent_run.run)
app.command()(agent_score.score)
app.command()(agent_trace.trace)
app.command()(agent_audit.audit)
app.command()(agent_hooks.hooks)
app.command()(agent_tasks.tasks)
app.command()(agent_check.check)
