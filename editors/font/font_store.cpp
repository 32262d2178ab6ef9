#include "font/font_store.h"

#include "cart/model/p8scii.h"
#include "cart/model/tabs.h"

#include <QScopedValueRollback>

namespace font {
namespace {

using document::Document;

} // namespace

FontStore::FontStore(Document& document) : Store(canvas::Surface::Font), m_document(document) {
    connect(&document, &Document::opened, this, [this] { m_index = 0; });
    connect(&document, &Document::sourceChanged, this, [this] {
        if (m_isInUse && !m_isWriting)
            read();
    });
}

void FontStore::setInUse(bool isInUse) {
    if (!std::exchange(m_isInUse, isInUse) && isInUse)
        read();
}

void FontStore::choose(int index) {
    m_index = index;
    read();
}

void FontStore::chooseAt(const std::string& file, size_t offset) {
    read();
    for (int index = 0; index < std::ssize(m_origins); ++index) {
        if (m_origins[index].file == file && m_origins[index].offset == offset)
            return choose(index);
    }
}

void FontStore::read() {
    const document::SharedAnalysis analysis = m_document.analysis();
    const std::vector<lang::FontSnippet> fonts = lang::findFonts(*analysis);
    m_places.clear();
    m_origins.clear();
    for (const lang::FontSnippet& font : fonts) {
        m_places.push_back(analysis->source().position(font.range.begin));
        m_origins.push_back(analysis->source().origin(font.range.begin));
    }
    m_index = std::max(std::min<int>(m_index, std::ssize(fonts) - 1), 0);
    m_snippet = fonts.empty() ? lang::FontSnippet() : fonts[m_index];
    std::ranges::copy(m_snippet.bytes, m_bytes.begin());
    m_bytes[forAllText] = m_snippet.isForAllText;
    m_tokens = analysis->tokensIn(m_snippet.range);
    m_characters = static_cast<int>(m_snippet.range.end - m_snippet.range.begin);
    m_rewrite.reset();
    if (!fonts.empty())
        m_rewrite.emplace(m_document, m_snippet.range, document::Step());
    emit changed();
}

void FontStore::write(const cart::Data& bytes, const document::Step& step) {
    if (!m_rewrite || bytes == m_bytes)
        return;
    if (m_rewrite->gesture() != step.gesture) {
        m_rewrite = m_rewrite->again(step);
        m_bytesBefore = m_bytes;
        m_costBefore = {m_tokens, m_characters};
    }
    m_bytes = bytes;
    std::copy_n(bytes.begin(), m_snippet.bytes.size(), m_snippet.bytes.begin());
    m_snippet.isForAllText = bytes[forAllText];
    const std::string code = lang::fontCode(m_snippet);
    const bool isAsBefore = bytes == m_bytesBefore;
    std::tie(m_tokens, m_characters) = isAsBefore ? m_costBefore : std::pair(2, static_cast<int>(code.size()));
    const QScopedValueRollback writing(m_isWriting, true);
    if (isAsBefore ? m_rewrite->restore() : m_rewrite->set(code))
        emit changed();
    else
        read();
}

void FontStore::add(const FontBytes& font, bool isForAllText, const QString& stepName) {
    lang::FontSnippet snippet;
    snippet.bytes = font;
    snippet.isForAllText = isForAllText;
    // Memory keeps the font of a cart that loads this one.
    if (m_document.project().carts().size() > 1)
        snippet.cleared.set();
    const std::string code = cart::toUtf8(lang::fontCode(snippet));
    m_document.editCode({document::Project::editBelowTitle(m_document.openCart().buffer(), code)},
                        {stepName, canvas::nameOf(surface())});
    read();
}

} // namespace font
