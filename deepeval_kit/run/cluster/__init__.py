"""Runs a job's leaves on a Dask cluster. The database, the retries and every limit stay in the user's process."""
