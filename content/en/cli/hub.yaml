hub:
  failed: "{name} is not bundled, and could not be read from Hugging Face: {cause}."
  nearest: "The nearest bundled names are: {names}"
  none_near: "`rooflab list` shows the bundled models, and a config.json can be given too"
  sidecar_unknown: Hugging Face could not be asked for an hf_quant_config.json. If the checkpoint has one, its formats may differ from these.
  cause:
    gated: the repository is gated, so accept its terms on its page, and then run `hf auth login` or set HF_TOKEN
    missing: there is no such repository, or it is private and needs `hf auth login` or HF_TOKEN
    no_revision: the repository has no such revision
    no_config: the repository has no config.json; if it holds GGUF files, give one of them or the model that they were made from
    offline: it is not in the cache, and HF_HUB_OFFLINE forbids a request
    bad_name: no repository can have that name
    status: the server answered with status {status}
    timeout: the server did not answer in time (HF_HUB_ETAG_TIMEOUT sets the seconds)
    other: the request failed ({error})
    too_large: its config.json is larger than {limit}
