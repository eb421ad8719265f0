"""The kernels behind the pages: always this Python, and never left running."""

import sys
from datetime import UTC, datetime
from typing import Any

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager


class OwnPython(KernelSpecManager):
    """Ignores installed kernels, since one called "python3" may lack our packages."""

    def find_kernel_specs(self) -> dict[str, str]:
        return {"python3": ""}

    def get_all_specs(self) -> dict[str, Any]:
        return {"python3": {"resource_dir": "", "spec": self.get_kernel_spec("python3").to_dict()}}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        launch = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
        # Or the thread that sends the odds waits while the charts behind them are built.
        launch.append("--IPKernelApp.exec_lines=import sys; sys.setswitchinterval(0.0005)")
        return KernelSpec(
            # Many kernels writing one history file lock each other out.
            argv=[*launch, "--HistoryManager.enabled=False", "--IPKernelApp.log_level=ERROR"],
            display_name="Python 3",
            language="python",
            env={"OPENBLAS_NUM_THREADS": "1"},
        )


class Kernels(AsyncMappingKernelManager):
    """Kernels that can be freed any number of times."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._freeing: set[str] = set()

    def answers(self, kernel_id: str, patience: float) -> bool:
        """Whether a kernel is alive, and has not been silently busy for `patience` seconds."""
        if kernel_id not in self:
            return False
        kernel: Any = self.get_kernel(kernel_id)
        silence = (datetime.now(UTC) - kernel.last_activity).total_seconds()
        is_stuck = kernel.execution_state == "busy" and silence > patience
        process = kernel.provisioner.process
        return process is not None and process.poll() is None and not is_stuck

    async def free(self, kernel_id: str) -> None:
        """Stop a kernel at once. It holds nothing that the browser has not kept."""
        if kernel_id in self and kernel_id not in self._freeing:
            self._freeing.add(kernel_id)
            try:
                await self.shutdown_kernel(kernel_id, now=True)
            finally:
                self._freeing.discard(kernel_id)
