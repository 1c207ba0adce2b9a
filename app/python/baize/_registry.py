def register() -> None:
    """Makes the environment known to Gymnasium, if that is installed.

    This cannot wait until Gymnasium asks, since all that it does for the id `baize:baize/Match-v0` is to import baize.
    """
    try:
        import gymnasium
    except ImportError:
        return
    name = "baize/Match-v0"
    if hasattr(gymnasium, "make_vec") and name not in gymnasium.registry:
        gymnasium.register(name, "baize._gymnasium:Env", vector_entry_point="baize._gymnasium:VectorEnv")
