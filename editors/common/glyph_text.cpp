#include "common/glyph_text.h"

#include "cart/model/p8scii.h"

#include <QCoreApplication>

namespace common {
namespace {

bool isPlain(uint8_t code) {
    return (code >= ' ' && code <= '~') || code == '\t' || code == '\n';
}

bool isGlyph(char32_t unicode) {
    return unicode >= firstGlyph && unicode < firstGlyph + 256;
}

/// Characters that a text document would change, or that could not be seen. They are shown as PICO-8 reads them: as
/// one glyph for each byte.
bool mustBeBytes(char32_t unicode) {
    switch (QChar::category(unicode)) {
    case QChar::Separator_Space:
    case QChar::Separator_Line:
    case QChar::Separator_Paragraph:
    case QChar::Other_Control:
    case QChar::Other_Format: return true;
    default: return isGlyph(unicode) || QChar::isNonCharacter(unicode) || unicode == QChar::ObjectReplacementCharacter;
    }
}

std::string translatedPattern(const char* pattern) {
    return QCoreApplication::translate(cart::Message::context, pattern).toStdString();
}

} // namespace

QString toShown(std::string_view utf8, std::vector<size_t>* offsets) {
    QString shown;
    shown.reserve(std::ssize(utf8));
    const auto add = [&](QChar unit, size_t offset) {
        shown += unit;
        if (offsets)
            offsets->push_back(offset);
    };
    for (size_t at = 0; at < utf8.size();) {
        const auto [length, code] = cart::firstCharacter(utf8.substr(at));
        if (code) {
            add(isPlain(*code) ? QChar(*code) : glyph(*code), at);
        } else if (const QString units = QString::fromUtf8(utf8.substr(at, length));
                   units.isEmpty() || mustBeBytes(units.toUcs4().front())) {
            for (size_t byte = at; byte < at + length; ++byte)
                add(glyph(utf8[byte]), byte);
        } else {
            for (const QChar unit : units)
                add(unit, at);
        }
        at += length;
    }
    if (offsets)
        offsets->push_back(utf8.size());
    return shown;
}

std::string fromShown(QStringView shown, std::vector<size_t>* offsets) {
    std::string utf8;
    for (qsizetype at = 0; at < shown.size();) {
        const char16_t unit = shown[at].unicode();
        const qsizetype length = QChar::isHighSurrogate(unit) && at + 1 < shown.size() ? 2 : 1;
        if (offsets)
            offsets->insert(offsets->end(), length, utf8.size());
        if (unit < 0x80)
            utf8 += static_cast<char>(unit);
        else if (isGlyph(unit))
            utf8 += cart::spelling(unit - firstGlyph);
        else
            utf8 += shown.sliced(at, length).toUtf8().toStdString();
        at += length;
    }
    if (offsets)
        offsets->push_back(utf8.size());
    return utf8;
}

QString translated(const cart::Message& message) {
    return QString::fromStdString(message.text(translatedPattern));
}

QString shownMessage(const cart::Message& message) {
    const auto quote = [](std::string_view text) { return toShown(text).toStdString(); };
    return withButtonGlyphs(QString::fromStdString(message.text(translatedPattern, quote)));
}

QString withButtonGlyphs(QString prose) {
    for (const char* button : {"⬅️", "➡️", "⬆️", "⬇️", "🅾️", "❎"})
        prose.replace(button, toShown(button));
    return prose;
}

} // namespace common
