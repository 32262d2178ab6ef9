#include "document/names.h"

namespace document {
namespace {

QString nameKey(NameKind kind, int number) {
    return std::array{"flag.", "sfx.", "pattern."}[static_cast<int>(kind)] + QString::number(number);
}

} // namespace

QString nameOf(const Document& document, NameKind kind, int number) {
    return document.note(nameKey(kind, number)).simplified().left(maxNameLength);
}

void setName(Document& document, NameKind kind, int number, const QString& name, const QString& stepName) {
    if (name != nameOf(document, kind, number))
        document.setNote(nameKey(kind, number), name.simplified(), stepName);
}

} // namespace document
