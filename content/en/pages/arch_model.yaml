size:
  sequence_bytes: Kept for a sequence of {context} {token|tokens}
arch_model:
  title: Model
  dense: "{model} has {total} parameters in {depth} {layer|layers} ({blocks}), and every token uses them all."
  sparse: "{model} has {total} parameters in {depth} {layer|layers} ({blocks}), and a token uses {active} of them."
  comma: ", "
  of_total: "{share} of the total"
  was: was {value}
  step: "Sizes are the whole model's, before sharding. {phase} at batch {batch} and context {context} on {hardware} takes {time} ({basis})."
  see_step: See the step
  reset: Reset to {model}
  stack: Layer stack
  stack_note: Select a layer, or move with the arrow keys, to see its blocks and their parameters. Added layers continue the pattern.
  layer: Layer {layer}
  layer_params: "{name} · Parameters in one layer"
  jump: Go to this block's card
  parts: Parameters by part
  parts_note: Active leaves out unselected experts and lookup tables, but counts the embedding.
  total_params: Total
  active_params: Active
  cache: Cache and state against context
  cache_note: One sequence, before sharding. Select a point to use its context.
  a_sequence: Bytes a sequence
  both: Together
  preset_line: Before the edits
  beyond: Past the model's longest context
  blocks: Blocks
  blocks_note: A block is one module, repeated in some layers. Its figures cover all of them. An optional size at 0 is not used.
  in_layers: In layers
  open_module: Open the module →
  remove: Remove
  add: Add a block
  add_note: "Layers count from 0: 0-2, 7, 3-39/4 (every fourth), all, or all except 0."
  kind: Kind
  replace_attention: In place of the attention in those layers
  replace_mlp: In place of the MLP in those layers
  borrowed: It starts with the sizes that {model} uses.
  add_button: Add block
  own: Your own model.
  drop: Drop or paste a Hugging Face config.json or a saved spec anywhere on this page. It is read in your browser.
  choose: Choose a file
  paste: Paste text
  pasted: The pasted text
  import_button: Import
  understood: "{name}: {total} parameters, {active} active, stored as {weights}. Every page now uses it, and the link carries it."
  refused: "{name} was not imported. {why}"
  one_file: Give one config.json or spec, with its hf_quant_config.json if it has one.
  unreadable: It cannot be read. If it is a folder, give the config.json in it.
  bad_yaml: Line {line} is not YAML that can be read here. Mend it, or rewrite the file with rooflab model FILE --out NEW.yaml.
