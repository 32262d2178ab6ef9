cartwright_library(QT PUBLIC cartwright::cart::model cartwright::platform::qt Qt6::Widgets PRIVATE Qt6::Svg)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*.svg)
qt_add_resources(cartwright_common look BASE ${resources} PREFIX / FILES ${icons} ${resources}/themes/studio.qss)
