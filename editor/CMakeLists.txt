find_package(QCustomPlotQt6 REQUIRED)

set(CMAKE_AUTOMOC ON)

# What needs no window. bulkhead-cli links only this, which keeps its start quick.
file(GLOB core_sources CONFIGURE_DEPENDS document/* render/* playback/*)
add_library(editor_core STATIC ${core_sources})
group_by_folder(editor_core ${core_sources})
target_link_libraries(editor_core PUBLIC simcore Qt6::Gui Qt6::Svg PRIVATE PkgConfig::sound)
target_compile_definitions(editor_core PUBLIC BULKHEAD_VERSION="${PROJECT_VERSION}")
target_precompile_headers(editor_core PRIVATE <QtGui> <fmt/format.h> <expected> <any> <bitset> <span> ../simcore/base/hash.h)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB pictures CONFIGURE_DEPENDS ${resources}/icons/* ${resources}/sprites/*.svg
    ${resources}/stamps/*.bulkhead ${resources}/templates/*.bulkhead ${resources}/examples/*)
qt_add_resources(editor_core resources PREFIX / BASE ${resources} FILES ${pictures} ${resources}/bulkhead.svg ${resources}/demo.bulkhead)

file(GLOB translations ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled ${translations} OPTIONS -silent -nounfinished)
qt_add_resources(editor_core translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

file(GLOB sources CONFIGURE_DEPENDS beat/* graphs/* inspectors/* map/* panels/* shell/* sound/* state/* widgets/*)
add_library(editor STATIC ${sources})
group_by_folder(editor ${sources})
target_link_libraries(editor
    PUBLIC editor_core Qt6::Widgets
    PRIVATE Qt6::Multimedia QCustomPlotQt6::QCustomPlotQt6)
target_compile_definitions(editor PRIVATE QCUSTOMPLOT_USE_LIBRARY)
target_precompile_headers(editor PRIVATE <QtWidgets> <fmt/format.h> <expected> <any> <bitset> <span> ../simcore/base/hash.h)
# Widgets take long to optimise under a sanitizer, and do little of the work.
target_compile_options(editor PRIVATE $<$<CONFIG:Debug>:-O0>)
