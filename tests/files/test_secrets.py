import pytest

from rooflab.files.secrets import without_secrets


@pytest.mark.parametrize(
    "text",
    [
        "HF_TOKEN=@ vllm serve m", 'export OPENAI_API_KEY="@"', "-e 'HUGGING_FACE_HUB_TOKEN=@' x",
        "--api-key @ --port 1", "--api-key=@", "--api_key \\\n  '@'", "--api-key @ @ -tp 2",
        "—admin-api-key @", "- --api-key\n  - @\n  - --port", '["--hf-token", "@", "-x"]',
        '-H "Authorization: Bearer @"', "https://@@host/x", "https://h/m.gguf?token=@", "-hft @",
        "{'api_key': ['@'], 'port': 1}", "api_key='@', port=1", '{\\"secret_key\\": \\"@\\"}',
        '{"apiKey":"@"}', "password: @\nuser: me", "- name: HF_TOKEN\n  value: @",
        "{name: HF_TOKEN, value: @}", "${HF_TOKEN:-@}", "HF_TOKEN=${HF_TOKEN:-@}", "ENV HF_TOKEN @",
        'A=@\nB=$A\nx --api-key "${B}"', '$env:HF_TOKEN = "@"', "docker login -u me -p @",
        "AWS_SECRET_ACCESS_KEY=@", "api-key:\n  - @", "hf auth login --token @",
        'os.environ["HF_TOKEN"] = "@"', "x --api-key ${A:-@}", "api_key=@)", "TOKEN=@; x",
        'sh -c "x --api-key @"', "- value: @\n  name: HF_TOKEN",
    ],
)  # fmt: skip
def test_a_secret_is_replaced_and_nothing_else(text):
    def filled(secret):
        return text.replace("@@", f"{secret}\0").replace("@", secret).replace("\0", "@")

    assert without_secrets(filled("s3cr3t-V4lue")) == filled("REDACTED")
    assert without_secrets(filled("REDACTED")) == filled("REDACTED")


@pytest.mark.parametrize("token", ["hf_" + "a1B2" * 8, "sk-" + "a1B2" * 8, "ghp_" + "a1B2" * 9])
def test_a_token_is_known_by_its_shape_alone(token):
    assert without_secrets(f"bad value {token}.") == "bad value REDACTED."


@pytest.mark.parametrize(
    "text",
    [
        "--max-num-batched-tokens 8192 --tokenizer a/b --hf-overrides {} --ssl-keyfile k.pem",
        "api_key=None, max_total_tokens=5, bytes_per_token=4", "-e HF_TOKEN=$HF_TOKEN -e TOKEN x",
        "- key: nvidia.com/gpu", "--api-key --port 1", "/hf_models/hub", "HF_TOKEN=\nvllm serve m",
        "- name: HF_TOKEN\n  valueFrom:\n    secretKeyRef:\n      name: hf", "secret:\n  name: hf",
        "HF_TOKEN= vllm serve m", "- name: A\n  value: 4\n- name: HF_TOKEN",
    ],
)  # fmt: skip
def test_what_is_no_secret_stays(text):
    assert without_secrets(text) == text
