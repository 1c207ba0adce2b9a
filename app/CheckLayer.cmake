# Fails if a folder includes a header from one that comes after it in the order.
#
#     cmake -DLAYERS=a,b,c -DFOLDER=path/to/b [-DPREFIX=ui/] -P CheckLayer.cmake
#
# PREFIX is what stands before a folder's name in an #include.
cmake_minimum_required(VERSION 3.22)

string(REPLACE "," ";" layers ${LAYERS})
cmake_path(GET FOLDER FILENAME layer)
cmake_path(GET FOLDER PARENT_PATH parent)
list(FIND layers ${layer} place)
if(place LESS 0)
    if(PREFIX)
        message(FATAL_ERROR "Add ${layer} to BAIZE_UI_LAYERS in app/Layers.cmake.")
    endif()
    message(FATAL_ERROR "Add ${layer} to BAIZE_LAYERS in app/Layers.cmake.")
endif()
list(SUBLIST layers ${place} -1 later)
list(POP_FRONT later)
if(NOT later)
    return()
endif()

string(JOIN "|" names ${later})
set(forbidden "(\\.\\./)*${PREFIX}(${names})/")
if(PREFIX)
    # Every folder of app/ui is on the include path for Qt's sake, so a bare file name reaches into any of them.
    string(APPEND forbidden "|\\.\\./(${names})/")
    foreach(folder IN LISTS later)
        file(GLOB headers RELATIVE ${parent}/${folder} ${parent}/${folder}/*.h)
        foreach(header IN LISTS headers)
            string(APPEND forbidden "|${header}")
        endforeach()
    endforeach()
endif()

file(GLOB_RECURSE sources ${FOLDER}/*.h ${FOLDER}/*.cpp)
foreach(source IN LISTS sources)
    file(STRINGS ${source} includes REGEX "^ *# *include *[\"<](${forbidden})")
    foreach(include IN LISTS includes)
        message(SEND_ERROR "${source} has\n  ${include}\nbut ${layer}/ may use only the folders before it in: ${LAYERS}")
    endforeach()
endforeach()
