worked:
  title: Start from a question
  learn: New to rooflines?
  tour: Take the guided tour →
  users: How many users does DeepSeek-V3 serve on 8 H200 at 32K and 30 tokens/s?
  cost: H200 or B200, per dollar, for Qwen3.5-35B-A3B?
  trace: Why is a traced step slower than the roofline?
  layout: Which layout fine-tunes Llama-3.1-70B on 64 H100 at 32K?
  edit: What does {kv_heads} or {experts} do?
  kv_heads: halving the KV heads
  experts: doubling the experts
