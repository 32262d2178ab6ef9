#include "document/links.h"

namespace document {

Links::Links(QObject* parent) : QObject(parent) {}

} // namespace document
