diagnosis:
  pasted: 粘贴的文本
  all_changes: "应用以上全部改动后："
  harmless_link: 这个部署经过它的数据太少，收益不会超过我们的误差。
  default: 引擎的默认值
  set: "请设置 {changes}。"
  above: 偏高
  below: 偏低
  within: 符合预期
  column: {measured: 实测, expected: 预期, range: 范围}
  part: {understood: 已理解, assumed: 已假设, unknown: 未知}
  verdict:
    will_not_start: "服务器无法启动。{title}。"
    can_improve: "有 {count} 项改动会有帮助。最大的收益是 {gain}：{title}。"
    as_good_as_we_can_tell: 就我们所能判断的而言，这已经足够好。尝试过的改动中，没有收益超过我们误差的。
    needs_more: 这些信息还不足以判断其速度。
    rejects_requests: "服务器会拒绝这些请求。{title}。"
  gain:
    start: 导致无法启动
    requests: 此类请求全部失败
    tokens_per_s: "token/s 提高 {gain}"
    pause_s: 最长的停顿比必要的长 {gain}
    step_s: 一步比必要的长 {gain}
    tpot_s: TPOT 比估计高 {gain}
    bandwidth: "带宽提高 {gain}"
  ask:
    model: 它服务的是哪个模型？
    unknown_model: "{name} 不是内置模型。它是哪个模型，或者它的 config.json 在哪里？"
    near_model: "{name} 不是内置模型。它是 {near} 之一吗？否则请给出它的 config.json。"
    hw: 它运行在哪种 GPU 上？
    unknown_gpu: "{name} 不是内置 GPU。它是哪一种，或者它的规格文件在哪里？"
    engine: 它由哪个引擎提供服务？
    layout: 单个副本的布局是什么（例如 tp8）？
  figure:
    weights_bytes: 每块 GPU 上的权重
    kv_bytes: 每块 GPU 上的缓存
    tpot_s: 并发 {concurrency} 时的 TPOT
    ttft_s: 并发 {concurrency} 时的 TTFT
    step_s: "{phase} 的一步，batch {batch}"
    bus_bandwidth: "{gpus} 块 GPU 上 {collective} 的总线带宽"
  understood:
    server: "{engine} 在 {count} × {gpu} 上服务 {model}，共 {replicas} 个 {layout} 副本。"
    local: llama.cpp 在 {device} 上以 {quant} 服务 {model}。
    workload: "负载为 {concurrency} 个客户端，输入最多 {isl} 个 token，输出最多 {osl} 个。"
    cache_full: 缓存只能容纳每个副本 {clients} 个请求中的 {room} 个，其余的要排队。没有哪个参数的收益能超过我们的误差，但增加 GPU 可以。
    table: "{name} 有 {count} 行，其 {column} 的中位数是估计值的 {ratio} 倍。`rooflab check` 会列出各行。"
  assumed:
    workload: "负载为 {concurrency} 个客户端，输入最多 {isl} 个 token，输出最多 {osl} 个。给出你的负载或基准测试结果，答案会更准确。"
    same_shape: "{written} 的结构与 {model} 相同，格式取自其名称。"
    release: "{engine} 的行为与其 {version} 版本相同。"
    topology: "GPU 以常见方式连接：{name}。"
    one_gpu: 文件没有给出布局，因此服务器按一块 GPU 计。
    acceptance: 草稿的接受率取 rooflab 的默认值。基准测试结果可以给出真实值。
    fitted_context: 命令没有设置上下文，因此每个槽位按 llama.cpp 会缩减到的 {context} 计。
    ram: 机器的内存足以容纳不在 GPU 上的权重。
  unknown:
    flags: "这些参数没有计入估算：{names}。"
    unresolved: "文本没有显示这些项的内容：{names}。"
    old_flags: "当前版本已不再接受这些参数，因此会拒绝这条命令：{names}。"
    prefix_cache: 前缀缓存已关闭。其代价取决于你的提示词共享多少内容。
    overlap_schedule: 重叠调度已关闭，估算没有计入这一点。
    quantization: 量化方式 {name} 不在估算范围内，因此无法得知权重的大小。
    cache_format: 缓存格式 {name} 不在估算范围内，因此按默认格式估算。
    quant: 量化 {name} 未知，因此按常用量化估算。
    may_not_start: 显存过于紧张，我们无法判断它能否启动。启动日志可以给出答案。
    worker: 这是分离式部署中的一个 worker，因此只检查它能否启动。`rooflab serve --prefill-layout` 可以估算整体。
    second_command: 服务器命令不止一条，只评估第一条。
    second_log: "{name} 是第二份启动日志，只使用第一份。"
    unread: "以下内容未能读取：{why}"
    passed_over: "{name} 不属于这里能读取的类型。"
    small_messages: "{name} 没有 all-reduce、all-gather、reduce-scatter 或 all-to-all 的大消息，因此看不出链路的带宽。"
    trace_alone: "{name} 没有与估计比较，因为这需要它的模型和 GPU，以及一个推理步。"
    counters: Kernel 计数器没有可用于评估服务器的步。`rooflab trace` 会把其中的 kernel 放到 roofline 上。
    fp32: FP32 会使权重和缓存加倍，且未计入估算。去掉 --dtype 后才能判断其余设置。
    cache_on_gpu: 缓存放在内存中，这会拖慢长上下文，且未计入估算。如果 GPU 放得下缓存，请去掉 -nkvo。
    blocking_launches: CUDA_LAUNCH_BLOCKING 使主机等待每个 kernel，这未计入估算。除非在调试，否则请取消它。
    misspelt: "{written} 可能是 {meant} 的拼写错误，那样引擎会拒绝这条命令。"
    long_context: "上下文超过了模型的 {longest}。只有这份副本的配置允许时才能启动。"
    other_model: "{name} 是 {model} 的结果，而服务器运行的不是这个模型，因此未使用。"
    faster: 基准测试比估算的范围更快，因此收益可能小于所示。请先用你的运行结果校准。
  title:
    did_not_start: 其日志以错误结束
    invalid_layout: 布局不适合该模型
    engine_limit: 引擎无法运行这些设置
    no_cache: 权重没有给缓存留下显存
    cache_below_context: 缓存放不下一个最长的请求
    fraction_too_high: 显存比例没有给 CUDA graph 留下空间
    does_not_fit: 按这种放置方式，模型放不下
    eager: 解码没有使用 CUDA graph
    graph_cap: batch 大于最大的 CUDA graph
    memory_fraction: 过低的显存比例使缓存成为瓶颈
    kv_cache_bytes: 固定的缓存大小使缓存成为瓶颈
    max_total_tokens: 缓存 token 数的上限使缓存成为瓶颈
    max_requests: 运行请求数的上限让客户端等待
    chunk: 预填充分块拖慢了服务器
    chunk_stalls: 过长的预填充步让解码停顿
    cpu_offload_gib: 主机内存中的权重拖慢了每一步
    drafter: 在此负载下，投机解码得不偿失
    overlap: 双 batch 重叠的开销大于它隐藏的时间
    transport: 专家的 all-to-all 后端比默认的慢
    nccl_env: NCCL 被要求不使用快速链路
    copied_cache: 张量并行在每块 GPU 上都复制了缓存
    tp_across_nodes: 张量并行跨越了节点
    tp_over_pcie: 张量并行运行在 PCIe 上
    layout: 同样的 GPU 换一种布局会更快
    cache_full: 缓存是瓶颈
    slow_link: 有一条链路比应有的慢
    unexplained: 它比其设置所能解释的更慢
    trace_part: "trace 中损失时间的部分：{part}"
    flash_attention: Flash attention 已关闭
    placement: GPU 上可以放下更多的模型，或有更好的放法
    ubatch: 每次小的前向都要重新复制内存中的权重
    context_above_model: 上下文超过了模型允许的长度
    chunk_below_requests: 分块小于运行请求数的上限
    too_few_gpus: 布局所需的 GPU 多于服务器可见的数量
    context_below_load: 请求比它的上下文更长
    prompt_above_chunk: 提示词无法放进一步
    slots: 槽位太少，客户端在等待
  evidence:
    log_line: "日志写道：{line}"
    no_cache: 权重占用了每块 GPU {memory} GiB 中的 {weights} GiB。算上缓冲区和显存比例，引擎还差 {cache} GiB。
    cache_below_context: 缓存有 {cache} GiB，即 {tokens} 个 token，而引擎只有在放得下一个长度为 {context} 的请求时才会启动。
    fraction_too_high: 权重和缓存分别占用每块 GPU {memory} GiB 中的 {weights} 和 {cache} GiB，而 graph 必须放进剩余的部分。
    starts: 改动后，它可以在同样的 GPU 上启动。
    more_gpus: 没有设置能让它在这些 GPU 上启动。它可以在 {count} 块上启动。
    no_remedy: 尝试过的设置和布局都不能让它在最多 {count} 块这种 GPU 上启动。
    failure:
      out_of_memory: 显存耗尽。请确认没有其他进程占用显存，然后调低显存比例或分块大小。
      no_cache: 没有显存留给缓存。请确认没有其他进程占用显存，然后调高显存比例或增加 GPU。
      cache_below_context: 缓存放不下一个最长的请求。请调低上下文上限，或调高显存比例。
      attention_backend: 它停在注意力后端上，而不是因为显存不足。请指定一个在这种 GPU 上支持该模型的后端。
      bad_flag: 引擎拒绝了某个参数。参数会随版本变化。
      nccl: GPU 之间无法互通。请在它们之间运行 nccl-tests。
      other: 原因不在 rooflab 能判断的范围内。
      memory_in_use: 另一个进程占用了部分 GPU。请停止它，或降低显存比例。
      context_above_model: 上下文超过了模型允许的长度。请降低它，或配置 RoPE 缩放。
      layout: 布局不能整除模型的头数或层数。请选择其他并行度。
      too_few_gpus: 布局所需的 GPU 多于服务器可见的数量。请检查 --gpus 和 CUDA_VISIBLE_DEVICES。
    does_not_fit: "{side}：需要 {used} GiB，而只有 {capacity}。"
    fits_then: 改动后可以放下。
    smaller_file: 没有放得下的放置方式，因此需要更窄的量化或更多的内存。
    eager: 主机逐个启动解码步的每个 kernel，GPU 要等待主机。
    graph_cap: graph 只到 batch {graph_cap}，而它运行 {running} 个请求，因此主机要逐个启动每个 kernel。
    memory_fraction: 比例为 {fraction} 时，缓存只能容纳 {clients} 个请求中的 {room} 个。引擎的默认值留出的更多。
    kv_cache_bytes: "{clients} 个请求中只有 {running} 个能运行，而显存本可以容纳 {room} 个。"
    max_total_tokens: "{clients} 个请求中只有 {running} 个能运行，而显存本可以容纳 {room} 个。"
    max_requests: "{clients} 个请求中只允许 {running} 个运行，而缓存可以容纳 {room} 个。"
    chunk: 在这里，{chunk} 的分块比引擎的默认值慢。分块小则一个提示词要很多步，分块大则会挤占缓存的显存。
    chunk_stalls: 读取另一个请求的提示词时，每个回答都会停顿 {old_pause_s}。改用同时解码的较短的步后，停顿为 {new_pause_s}。
    cpu_offload_gib: 每一步都要经 PCIe 读取 {offloaded} GiB 的权重，而它们其实放得进 GPU。
    drafter: batch 为 {running} 时，起草和验证花费的时间多于被接受的 token 节省的时间。
    overlap: 每半个 batch 都要重新读取权重，而 batch 为 {running} 时可隐藏的交换太少。
    transport: batch 为 {running} 时，引擎的默认方式能更快地把 token 送到专家。
    nccl_env: NCCL_P2P_DISABLE 让大的集合通信经过主机。它们按 PCIe 的速率估算。
    copied_cache: "{layout} 的 rank 数多于缓存的头数，因此每个请求的缓存都被复制，只能放下 {room} 个请求。{replicas} × {new_layout} 则改为拆分请求。"
    tp_across_nodes: 在 {layout} 下，每层的 all-reduce 都要经过网卡。{replicas} × {new_layout} 在节点间发送的更少。
    tp_over_pcie: 在 {layout} 下，每层的 all-reduce 都要经过 PCIe。{replicas} × {new_layout} 需要的更少。
    layout: "{replicas} × {new_layout} 使用的 GPU 与 {layout} 相同。"
    cache_full: 缓存只能容纳 {clients} 个请求中的 {room} 个，其余的要排队。FP8 缓存能容纳两倍，但会略微改变输出，请检查质量。
    effect: 并发 {concurrency}、输入 {isl}、输出 {osl} 时，吞吐量从 {old_tokens_per_s} 变为 {new_tokens_per_s} token/s，TPOT 从 {old_tpot_s} 变为 {new_tpot_s}，TTFT 从 {old_ttft_s} 变为 {new_ttft_s}。
    replicas: 请在路由器后运行 {count} 个这样的服务器，各用各的 GPU。
    least_gain: 在每种假设的负载下，收益至少为 {gain}。
    slow_link: "{test}为 {measured}，是预期值 {expected} 的 {share}。"
    check:
      scale_up_bytes_per_s: 请确认每条 NVLink 都已连通，且没有 NCCL 变量关闭点对点访问。
      pcie_bytes_per_s: 请检查插槽的宽度和代际，并确认点对点访问已开启。
      nic_bytes_per_s: 请确认 NCCL 使用了每块网卡，并且使用 RDMA 和 GPUDirect。
    unexplained: TPOT 为 {measured}。这些设置应得到 {expected}，十次运行中有九次低于 {high}。
    profile: 请加入几个解码步的 profiler trace，以查看是哪些 kernel 损失了时间。
    see_trace: trace 显示了时间的去向。
    trace_part: 它在一步中占 {measured}，而估计值是 {estimated}。
    flash_attention: 注意力把每个分数写入显存，既花时间，又占用了本可以放权重的空间。
    placement: 一个 token 读取内存中的权重时，速度只有 GPU 带宽的一小部分。路由专家留在内存中的代价最小。
    ubatch: 提示词的每次前向都要经 PCIe 复制这些权重，因此更少、更大的前向能更快读完。
    context_above_model: 命令要求 {context} 个 token，而模型的配置只允许 {longest}。更长的上下文需要 RoPE 缩放。
    chunk_below_requests: 每个运行中的请求都占用分块的一个 token，因此分块为 {chunk}、上限为 {requests} 时引擎会拒绝启动。
    too_few_gpus: 布局需要 {gpus} 张，而命令只让服务器看到 {visible} 张。
    context_below_load: 提示词和回答共需 {needed} 个 token，而上下文为 {context}。
    prompt_above_chunk: 分块 prefill 已关闭，因此 {isl} 个 token 的提示词必须放进 {chunk} 的一步中。
    slots: 每个槽位一次只处理一个请求，而一起 decode 的槽位共用每次权重读取。
    nodes: 一个副本跨 {count} 个节点。请在每个节点上启动它，并填入各自的 rank 和第一个节点的地址。
    wrapper: 修改后的命令使用 {count} 张 GPU。凡是设置了 --gpus、CUDA_VISIBLE_DEVICES 或 mpirun -n 的地方，都请给它这么多。
