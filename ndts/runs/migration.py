"""Configs of format 1, brought up to date."""

_MOVED_MODULES = {
    "ndts.models.classification": ("classifier", "composed_embeddings", "mlp", "ntn"),
    "ndts.models.parsing": ("icl_parser", "parser", "pointer_parser", "seq2seq_parser"),
    "ndts.models.generation": ("copy_generator", "generator", "lstm_seq2seq"),
    "ndts.datamodules.classification": ("classes", "facts", "triples"),
    "ndts.datamodules.parsing": ("formulas",),
    "ndts.datamodules.generation": ("sentences",),
}
_MOVED = {
    f"{package.rpartition('.')[0]}.{module}": f"{package}.{module}"
    for package, modules in _MOVED_MODULES.items()
    for module in modules
}


def current_name(target: str) -> str:
    """Where the class that a `_target_` names is defined today."""
    module, dot, name = target.rpartition(".")
    return _MOVED.get(module, module) + dot + name
