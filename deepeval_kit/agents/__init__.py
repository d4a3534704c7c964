"""How an agent worked: its trace, three rule-based layers of scores, and a suite of tasks."""
