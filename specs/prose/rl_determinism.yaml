# The figures of content/*/pages/rl_determinism.md. rooflab/publish/prose_figures.py computes them.
sms: catalog().gpu("H100").sms
