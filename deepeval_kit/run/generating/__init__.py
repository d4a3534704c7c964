"""Fills in checklists, and keeps them in a file that people edit."""
