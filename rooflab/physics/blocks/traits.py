"""What the rest of the package may ask about a block kind."""

from enum import Flag, auto


class Trait(Flag):
    """A block declares its traits as a union, such as `SOFTMAX_MIXER | KV_HEADS`.

    Where a trait names sizes, a block with that trait must declare them under those names.
    """

    NONE = 0

    # The mixer type. A block that has one is a sublayer, and starts with a norm of the residual.
    SOFTMAX_MIXER = auto()
    """Attends to cached tokens. It has `heads`."""
    RECURRENT_MIXER = auto()
    """Keeps a state of fixed size per sequence."""
    DENSE_MLP = auto()
    """A feed-forward network that every token passes through. It has `width`."""
    ROUTED_EXPERTS = auto()
    """A feed-forward network of experts. It has `experts` and `top_k`, and sets `routed`."""

    # What softmax attention caches. Engines support each layout in different ways.
    KV_HEADS = auto()
    """Keys and values for each of `kv_heads`, possibly over a `window` only."""
    LATENT_CACHE = auto()
    """One latent vector per token, which all heads share."""
    COMPRESSED_CACHE = auto()
    """A short window, and a compressed cache that several layers share."""

    # Blocks that work for the softmax attention of their layers.
    INDEXER = auto()
    """Selects the keys of sparse attention. No gradient passes through its choice."""
    COMPRESSOR = auto()
    """Writes the compressed cache."""

    # The recurrence, which decides the kernels and modules that a launch command names.
    DECAY_PER_HEAD = auto()
    DECAY_PER_CHANNEL = auto()
    STATE_SPACE = auto()

    # A residual that is wider than the hidden size.
    PARALLEL_STREAMS = auto()
    """Every sublayer rewrites all of the streams."""
    RESIDUAL_SNAPSHOTS = auto()
    """Earlier values of the residual are kept, and never rewritten."""

    TOKEN_EMBEDDING = auto()
    """A model has exactly one such block, in its first layer."""
    LM_HEAD = auto()
    """A model has exactly one such block, in its last layer."""
    LOOKUP_TABLE = auto()
    """Holds tables that can stay in host memory."""

    MEASURED_IN_TRAINING = auto()
    """The published training runs that the fit uses include such a block."""

    FEED_FORWARD = DENSE_MLP | ROUTED_EXPERTS
    MIXER = SOFTMAX_MIXER | RECURRENT_MIXER | FEED_FORWARD
