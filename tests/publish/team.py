"""A hand-made folder of a team's measurements. Every name and text in it holds `PRIVATE`."""

import json

from rooflab.resources import data_dir

PRIVATE = "zqxjvkwp"
DATE = "2031-07-19"
FORMULA = f"=HYPERLINK({PRIVATE})<b>"
RESULT = {
    "date": DATE,
    "backend": "sglang",
    "tag": PRIVATE,
    "server_info": {
        "model_path": f"/home/{PRIVATE}/Qwen3-32B",
        "tp_size": 2,
        **dict.fromkeys(("host", "api_key", "version"), PRIVATE),
    },
    "generated_texts": [PRIVATE],
    "max_concurrency": 8,
    "completed": 32,
    "total_input_tokens": 32_000,
    "total_output_tokens": 16_000,
    "mean_tpot_ms": 19.125,
}


def write(folder):
    spec = (data_dir("specs") / "models" / "llama31_8b.yaml").read_text()
    gpu = (data_dir("specs") / "gpus" / "H100.yaml").read_text()
    files = {
        "conditions.yaml": "files:\n  '*/*.json': {hw: H100}",
        "notes.txt": PRIVATE,
        f"{PRIVATE}/{PRIVATE}.json": json.dumps(RESULT),
        f"{PRIVATE}.yaml": spec.replace("id: llama31_8b", f"id: {PRIVATE}").replace(
            "name: ", f"name: {PRIVATE} "
        ),
        f"{PRIVATE}_gpu.yaml": gpu.replace("id: H100", f"id: {PRIVATE}"),
        f"{PRIVATE}.csv": (
            "model,gpu,engine,tp,isl,osl,concurrency,ttft_ms,tpot_ms,engine_version,measured_on,source,url\n"
            f"qwen3_32b,H100,vllm,4,900,90,4,80,7.5,{PRIVATE},{DATE},{FORMULA},javascript:{PRIVATE}\n"
            f"{PRIVATE}.yaml,H200,vllm,1,900,90,4,80,7.5,,,,https://{PRIVATE}.example\n"
            f"{PRIVATE},H200,vllm,1,900,90,4,80,7.5,,,,\n"
        ),
        "moe.csv": (
            "gpu,engine,dtype,hidden,expert_width,experts,top_k,tp,ep,tokens,active_experts,"
            f"routed_rows,routing,time_us\n{folder}/{PRIVATE}_gpu.yaml,sglang,bf16,2048,768,128,8,1,1,1,8,8,{PRIVATE},40"
        ),
        "training.csv": (
            "model,gpu,gpus,seq,micro_batch,global_batch,tokens_per_s_per_gpu,version,url\n"
            f"llama31_8b,H100,8,8192,1,128,9000,{PRIVATE},https://{PRIVATE}.example"
        ),
        f"{PRIVATE}.log": "".join(
            f"# Rank {n} Group 0 Pid 7 on {PRIVATE} device {n} [0x07] NVIDIA H200\n"
            for n in range(8)
        )
        + "1048576 262144 float sum -1 50.00 20.97 36.70 0 49.00 21.40 37.45 0",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder
