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
        "HF_TOKEN_READ=@ vllm serve m", "DB_PASSWORD_PROD=@", "--api-key-prod @", "hfTokenRead: @",
        "- name: HF_TOKEN_READ\n  value: @", "${HF_TOKEN_READ:-@}", "ENV WANDB_KEY_TEAM_A @",
        "token_budget=8,api_key=@", 'OTEL_EXPORTER_OTLP_HEADERS="@"', '"Authorization=Basic @"',
        "Authorization:Basic @", "-H 'Authorization: ApiKey @'", '-H "X-Api-Key: @"',
        "sshpass -p @ ssh -p 22 host", "sshpass -p@ ssh host", "SSHPASS=@ sshpass -e ssh host",
        "curl -su @ h", "curl h \\\n  -u@", "docker login -p@", "redis-cli -h h -a @", "mysql -p@",
        "wandb login @", "wandb login --relogin --host h @", 'login("@")', "-H 'Cookie: @'",
        "echo @ | docker login --password-stdin nvcr.io", "docker login --password-stdin <<< @",
        "aws configure set aws_secret_access_key @", "huggingface-cli login --token @",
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
        "MAX_NUM_TOKENS=8192 TOKENIZERS_PARALLELISM=false MAX_TOKEN_BUDGET=100000000",
        "HF_TOKEN_PATH=hf/token --api-key-file keys.txt", "num_key_value_heads=8, eos_token_ids=2",
        "--speculative-token-map a/tokens.pt --token-embedding-type q8_0", "secretName: hf-read",
        '{"pass_config": {"fuse": true}}', '--speculative-token-tree "[(0,), (0, 0)]"',
        "sshpass -e ssh -p 22 host", "docker login && docker run -p 80:80 x", "mysql -p db",
        "wandb login --relogin && vllm serve m", "curl -s h | docker run -u 1000 x",
    ],
)  # fmt: skip
def test_what_is_no_secret_stays(text):
    assert without_secrets(text) == text


def test_an_endless_setting_is_hidden_in_one_pass():
    assert without_secrets("token_a=1," * 10_000 + "x") == "token_a=REDACTED"
