def trace() -> None:
    raise NotImplementedError
