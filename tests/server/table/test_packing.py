from manaquest.server.table.records import Packer, unpack


def test_a_packer_that_remembers_packs_what_it_is_given():
    packer = Packer()
    for beginning in (b"", b"bear " * 50, b"bear " * 50, b"bear " * 50 + b"ox", b"bear", b"elf"):
        for rest in (b"", b"ox and bear " * 9000):
            assert unpack(packer.pack(beginning, rest)) == beginning + rest
