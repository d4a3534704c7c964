"""The settings and their units, and the ways in which teams word things."""

TEAMS = {"SEC": "Security", "SAL": "Sales", "SUP": "Support", "FIN": "Finance", "OPS": "Operations"}
# What each setting is called, its unit, a larger unit, and how many of the first make the second.
SETTINGS = {
    "upload_limit": ("the largest allowed upload", "MB", "GB", 1000),
    "free_storage": ("the free storage allowance", "MB", "GB", 1000),
    "export_limit": ("the largest allowed export", "MB", "GB", 1000),
    "idle_timeout": ("the idle time before sign-out", "minutes", "hours", 60),
    "link_lifetime": ("the lifetime of a share link", "minutes", "hours", 60),
    "backup_interval": ("the gap between backups", "minutes", "hours", 60),
    "lockout": ("the lock-out after failed sign-ins", "minutes", "hours", 60),
    "bin_retention": ("the time that deleted files stay in the bin", "days", "weeks", 7),
    "log_retention": ("the time that audit logs are kept", "days", "weeks", 7),
    "trial_length": ("the length of the free trial", "days", "weeks", 7),
    "search_timeout": ("the time-out of a search", "milliseconds", "seconds", 1000),
    "autosave_delay": ("the pause before an autosave", "milliseconds", "seconds", 1000),
}
FIRM = ["{what} must be {bound}", "{what} has to be {bound}", "it is non-negotiable that {what} be {bound}"]
PREFERRED = ["{what} should be {bound}", "we would very much like {what} to be {bound}", "ideally {what} is {bound}"]
FEATURES = ["the mobile app", "guest accounts", "the reseller portal", "offline editing"]
REASONS = [
    "This came up in three of last quarter's reviews.",
    "We were caught out by this on the old system.",
    "The 2023 pilot ran with a different figure, and nobody was happy.",
    "We have discussed this at length within the team.",
    "",
    "",
]
