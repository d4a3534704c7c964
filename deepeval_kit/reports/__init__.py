"""What is known about reports: their structure, rules, screens and scoring protocols."""
