# A libFuzzer program for the readers. The whole tree must be built by Clang with -fsanitize=fuzzer-no-link.
add_executable(fuzz_readers fuzz_messages.cpp fuzz_readers.cpp)
target_link_libraries(fuzz_readers PRIVATE baize_server)
add_dependencies(fuzz_readers baize_models)
target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
baize_lint_batch(fuzz_readers)
