find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)
set(BAIZE_PYTHON_EXECUTABLE ${Python_EXECUTABLE} CACHE INTERNAL "The Python that the module is built for")

# A wheel holds the libraries inside the package. Elsewhere the package lies where Debian's Python looks.
if(SKBUILD)
    set(folder .)
    set(libraries $ORIGIN/lib)
else()
    set(folder lib/python3/dist-packages/baize)
    set(libraries $ORIGIN/../../..)
endif()
set(built ${PROJECT_BINARY_DIR}/lib/python3/dist-packages/baize)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
pybind11_add_module(baize_python MODULE NO_EXTRAS ${sources})
set_target_properties(baize_python PROPERTIES UNITY_BUILD ${BAIZE_UNITY} UNITY_BUILD_BATCH_SIZE 0)
set_target_properties(baize_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${built} INSTALL_RPATH ${libraries})
target_link_libraries(baize_python PRIVATE Baize::sdk)
baize_lint_batch(baize_python)

file(GLOB_RECURSE scripts RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/baize CONFIGURE_DEPENDS baize/*.py baize/*.pyi baize/py.typed)
foreach(script IN LISTS scripts)
    configure_file(baize/${script} ${built}/${script} COPYONLY)
endforeach()

# ./run build leaves the module out, and what it has built must still install.
install(TARGETS baize_python LIBRARY DESTINATION ${folder} OPTIONAL)
install(DIRECTORY baize/ DESTINATION ${folder} PATTERN __pycache__ EXCLUDE)
install(DIRECTORY examples/ DESTINATION share/baize/python-examples FILES_MATCHING PATTERN *.py PATTERN __pycache__ EXCLUDE)
