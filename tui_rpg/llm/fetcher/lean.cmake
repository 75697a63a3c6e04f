# Given as CMAKE_PROJECT_INCLUDE, so that only the libraries that the game loads are compiled. llama-cpp-python forces
# some of these on in CMake's cache, which defeats a -D flag. A plain variable outranks the cache.
set(LLAVA_BUILD OFF)         # vision and sound
set(LLAMA_BUILD_COMMON OFF)  # helpers for llama.cpp's own programs, with an HTTP library
if (APPLE AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    set(GGML_METAL OFF)      # it gives garbage on Intel Macs
endif()
