spec: model/1
id: kimik25
name: Kimi K2.5
order: 210
hf_ids:
  - moonshotai/Kimi-K2.5
hidden: 7168
vocab: 163840
depth: 61
max_context: 262144
weights: bf16
expert_weights: int4
ships_mtp: false
vision: {params: 470730240, layers: 27, hidden: 1152}
blocks:
  - {kind: embedding, layers: 0}
  - kind: mla
    layers: all
    heads: 64
    q_rank: 1536
    kv_rank: 512
    nope_dim: 128
    rope_dim: 64
    v_dim: 128
  - {kind: mlp, layers: 0, width: 18432}
  - {kind: moe, layers: 1-60, experts: 384, top_k: 8, width: 2048, shared_width: 2048}
  - {kind: head, layers: last}
siblings:
  - {hf_ids: [moonshotai/Kimi-K2.6]}
  - {hf_ids: [unsloth/Kimi-K2.5-GGUF], quant: Q4_K_M, assumed: [quant]}
sources:
  - title: "config.json, as bundled with NVIDIA AIConfigurator 0.12.0"
    url: https://github.com/ai-dynamo/aiconfigurator
  - title: "vLLM 0.35.0, model_executor/models/kimi_k25_vit.py"
    url: https://github.com/vllm-project/vllm
    covers: [vision]
  - title: "llmfit's copy of the Hub's sizes and tensor counts"
    url: https://github.com/AlexsJones/llmfit
    covers: [siblings]
