"""Loading from a stand-in for the hub on the loopback interface."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import torch
import transformers
from huggingface_hub import constants

from ndts.models.pretrained import Pretrained


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        content = self.server.files.get(self.path.rpartition("/")[2])
        self.send_response(404 if content is None else 200)
        self.send_header("X-Repo-Commit", "0" * 40)
        self.send_header("Content-Length", str(len(content or b"")))
        if content is None:
            self.send_header("X-Error-Code", "EntryNotFound")
        else:
            self.send_header("ETag", hashlib.sha256(content).hexdigest())
        self.end_headers()
        return content

    def do_GET(self):
        self.server.fetched.append(self.path.rpartition("/")[2])
        self.wfile.write(self.do_HEAD() or b"")

    def log_message(self, *words):
        pass


def test_bin_weights_are_fetched_once_and_never_sent_for_conversion(tmp_path, monkeypatch):
    sizes = {"hidden_size": 4, "num_hidden_layers": 1, "num_attention_heads": 1, "vocab_size": 9}
    model = transformers.BertModel(transformers.BertConfig(**sizes))
    torch.save(model.state_dict(), tmp_path / "weights")
    conversions = []
    monkeypatch.delenv("DISABLE_SAFETENSORS_CONVERSION", raising=False)
    monkeypatch.setattr(
        "transformers.modeling_utils.auto_conversion", lambda name, **_: conversions.append(name)
    )
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as hub:
        hub.fetched = []
        hub.files = {
            "config.json": model.config.to_json_string().encode(),
            "pytorch_model.bin": (tmp_path / "weights").read_bytes(),
        }
        threading.Thread(target=hub.serve_forever, args=[0.01], daemon=True).start()
        address = f"http://127.0.0.1:{hub.server_port}"
        template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, address)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "ENDPOINT", address)
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        source = Pretrained("some/bert", "AutoModel", "name", cache_dir=tmp_path / "hub")
        loaded = [source.load(), source.load()]
        hub.shutdown()
    assert all(torch.equal(each.pooler.dense.weight, model.pooler.dense.weight) for each in loaded)
    assert hub.fetched.count("pytorch_model.bin") == 1 and not conversions
