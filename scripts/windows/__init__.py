"""The parts of the Windows edition's build, and the texts that go into its folder."""
