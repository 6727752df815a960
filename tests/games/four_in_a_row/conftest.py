from net.conftest import no_relay_settings  # noqa: F401
