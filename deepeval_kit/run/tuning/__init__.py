"""Uses human labels to choose a panel and worked examples."""
