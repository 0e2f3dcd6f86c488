export HF_TOKEN=not-a-real-token
vllm serve meta-llama/Llama-3.1-70B-Instruct -tp 4 \
  --max-model-len 32768 --max-num-seqs 16 --enforce-eager
