"""Language models with random weights, made on the spot. Everything here runs in a child process."""

import operator
import random
from functools import cache, partial


def caller():
    return operator.call


ARCHITECTURES = {
    "llama": {},
    "smollm3": {"no_rope_layers": [1, 0]},
    "olmo2": {},
    "gemma3_text": {
        "sliding_window": 7,
        "layer_types": ["sliding_attention", "full_attention"],
        "head_dim": 32,
    },
    "mixtral": {"num_local_experts": 4},
    "lfm2": {"layer_types": ["conv", "full_attention"]},
}
TEMPLATE = (
    "{{ strftime_now('%Y') }}{% for m in messages %}<|turn|>{{ m.role }}\n{{ m.content }}<|end|>{% endfor %}"
    "<|turn|>assistant\n{% if enable_thinking is not false %}THINKING{% endif %}"
)
NO_SYSTEM = (
    "{% if messages[0].role == 'system' %}{{ raise_exception('No system role') }}{% endif %}" + TEMPLATE
)


def tokenizer(template=TEMPLATE):
    """One token to a byte."""
    from tokenizers import Tokenizer, decoders, models, pre_tokenizers
    from transformers import PreTrainedTokenizerFast

    alphabet = sorted(pre_tokenizers.ByteLevel.alphabet())
    core = Tokenizer(models.BPE({byte: n for n, byte in enumerate(alphabet)}, []))
    core.pre_tokenizer, core.decoder = pre_tokenizers.ByteLevel(add_prefix_space=False), decoders.ByteLevel()
    return PreTrainedTokenizerFast(
        tokenizer_object=core, eos_token="<|end|>", extra_special_tokens=["<|turn|>"], chat_template=template
    )


def config(architecture="llama", **changes):
    from transformers import AutoConfig

    sizes = {
        "vocab_size": 258, "hidden_size": 128, "intermediate_size": 320, "num_hidden_layers": 2,
        "num_attention_heads": 4, "num_key_value_heads": 2, "max_position_embeddings": 600,
        "initializer_range": 0.08, "eos_token_id": 256, "bos_token_id": None, "pad_token_id": None,
    }  # fmt: skip
    return AutoConfig.for_model(architecture, **sizes | ARCHITECTURES[architecture] | changes)


def network(architecture="llama", **changes):
    import torch
    from transformers import AutoModelForCausalLM

    torch.manual_seed(1)
    return AutoModelForCausalLM.from_config(config(architecture, **changes)).eval().requires_grad_(False)


def save(folder, architecture="llama", template=TEMPLATE, **changes):
    network(architecture, **changes).save_pretrained(folder)
    tokenizer(template).save_pretrained(folder)
    return str(folder)


def save_without_weights(folder, **changes):
    config(**changes).save_pretrained(folder)
    tokenizer().save_pretrained(folder)
    return str(folder)


def drop_a_weight(path):
    from safetensors.torch import load, save_file

    weights = load(path.read_bytes())
    del weights[max(weights)]
    save_file(weights, path, {"format": "pt"})


def attention_of(name):
    from agents.models.local.source import Source

    return [each().config._attn_implementation for each in (Source.of(name).outline, Source.of(name).network)]


def save_adapter(folder, base):
    """Gives the adapter's folder, and a whole model's that has it merged."""
    from peft import LoraConfig, get_peft_model
    from transformers import AutoModelForCausalLM

    lora = LoraConfig(r=4, lora_alpha=32, target_modules=["q_proj", "down_proj"], init_lora_weights=False)
    adapted = get_peft_model(AutoModelForCausalLM.from_pretrained(base), lora)
    adapted.save_pretrained(folder / "adapter")
    adapted.merge_and_unload().save_pretrained(folder / "merged")
    tokenizer().save_pretrained(folder / "merged")
    return str(folder / "adapter"), str(folder / "merged")


def save_gguf(path):
    """The same llama, as llama.cpp's converter lays one out."""
    import gguf

    made, words = network(), tokenizer().convert_ids_to_tokens(range(258))
    writer = gguf.GGUFWriter(path, "llama")
    for add, value in {
        "context_length": 600, "embedding_length": 128, "feed_forward_length": 320, "block_count": 2,
        "head_count": 4, "head_count_kv": 2, "layer_norm_rms_eps": 1e-6, "vocab_size": 258,
        "rope_dimension_count": 32, "tokenizer_model": "gpt2",
        "token_list": [*words[:255], "ĀĀ", *words[256:]],
        "token_types": [1] * 256 + [3, 3], "token_merges": ["Ā Ā"], "eos_token_id": 256, "bos_token_id": 257,
        "chat_template": TEMPLATE,
    }.items():  # fmt: skip
        getattr(writer, f"add_{add}")(value)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, 2)
    for name, weight in made.state_dict().items():
        if "q_proj" in name or "k_proj" in name:
            weight = weight.reshape(-1, 2, 16, 128).swapaxes(1, 2).reshape(weight.shape)
        writer.add_tensor(names.get_name(name, [".weight"]), weight.numpy())
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return str(path)


@cache
def runtime(name):
    from agents.models.local.hardware import start

    return start(name)


def answer(name, requests):
    return runtime(name)(requests)


def context_length(name):
    from agents.models.local import _start

    return _start(name)(None)


def answer_alone(name, requests):
    """From cold, one at a time, and with no guessing."""
    runtime.cache_clear()
    (fresh := runtime(name)).reader.spare_rows = 0
    replies = [fresh([request])[0] for request in requests]
    runtime.cache_clear()
    return replies


def passes(name, request):
    """How many readings a request takes."""
    reader, counted = runtime(name).reader, []
    reader.read = partial(lambda read, readings: counted.extend(readings) or read(readings), reader.read)
    answer(name, [request])
    del reader.read
    return len(counted)


def shown(prompt, template=TEMPLATE):
    """The prompt's tokens, each as text."""
    from agents.models.local.template import Template

    made = tokenizer(template)
    return [made.decode([token]) for token in Template(made, set()).prompt(prompt)]


def readings(seed):
    """They branch off one another at every kind of place."""
    from agents.models.local.reader import Reading

    draw, made = random.Random(seed), [Reading((5,))]
    for _ in range(14):
        old = draw.choice(made)
        kept = (old.prompt + old.written)[: draw.randint(1, 150)]
        added = tuple(draw.choices(range(256), k=draw.choice((0, 1, 15, 16, 40, 150))))
        made.append(Reading(kept + added, tuple(draw.choices(range(256), k=draw.choice((0, 0, 1, 5))))))
    return made


def read_three_ways(architecture, in_integers):
    """What reads, and logits: each from cold, all at once in a small cache, and transformers' own."""
    import numpy as np
    import torch

    from agents.models.local import hardware, integers

    asked, made = readings(1), network(architecture)
    cores = hardware.Cores(1)
    own = [made(torch.tensor([each.prompt + each.written])).logits[0, -1:].numpy() for each in asked]
    kernel = next(integers.exact_kernels()) if in_integers else None
    reader = hardware.reader_for(made, kernel, cores, 300_000, tuple(range(20)))
    cold = []
    for each in asked:
        reader.forget()
        cold += reader.read([each])
    packed = isinstance(reader, hardware.PackedReader)
    cores.__init__(3)
    together = reader.read(asked[::-1] + asked)[len(asked) :]
    cores.__init__(1)
    logits = [np.concatenate([each.logits for each in way]) for way in (cold, together)]
    fresh = [sum(each.fresh for each in way) for way in (cold, together)]
    return type(reader._network if packed else reader).__name__, *logits, np.concatenate(own), fresh


def errors_with_an_outlier():
    """Of each kernel, where one input is 100 times the rest, as a share of what the rest give."""
    import torch

    from agents.models.local import integers

    def error(kernel):
        torch.manual_seed(1)
        layer, rows = torch.nn.Linear(128, 64, bias=False).requires_grad_(False), torch.randn(8, 128)
        rest = layer(rows).std()
        rows[:, 3] = 100
        exact = layer(rows)
        integers.Product(kernel, integers.Cores(1), [layer])
        return kernel.largest, float((layer(rows) - exact).std() / rest)

    return [error(kernel) for kernel in integers.exact_kernels()]


_built = {}


def call_built(key, make, args, argument):
    """What a `Child` would do in a process of its own, which would take seconds to start."""
    if key not in _built:
        _built[key] = make(*args)
    return _built[key](argument)


def gradients(name, examples, in_integers):
    """Of the adapter's second matrices, which are the first to move."""
    from unittest.mock import patch

    import torch

    from agents.models.training import Settings, session

    with patch.object(session, "exact_kernels", session.exact_kernels if in_integers else lambda: iter(())):
        trained = session.Session(name, Settings())
    for losses, _ in trained._passes(examples):
        torch.cat([*losses.values()]).sum().backward()
    return torch.cat([each.grad.flatten() for each in trained._weights.values()]).numpy()
