"""Operations, regions, blocks and values."""
