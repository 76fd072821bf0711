# The Python package loads nothing of llama.cpp's tool library, which takes most of the build's time.
set(LLAMA_BUILD_COMMON OFF)
