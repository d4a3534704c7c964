def tasks() -> None:
    raise NotImplementedError
