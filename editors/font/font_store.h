#pragma once

#include "canvas/store.h"
#include "document/rewrite.h"
#include "font/glyphs.h"

namespace font {

/// One of the fonts in the cart's code. Each edit writes its snippet anew.
class FontStore : public canvas::Store {
    Q_OBJECT

public:
    /// The byte after the font: 1 if it is for all text.
    static constexpr int forAllText = lang::FontSnippet::size;

    explicit FontStore(document::Document& document);

    const cart::Data& bytes() const override { return m_bytes; }
    void write(const cart::Data& bytes, const document::Step& step) override;

    /// It follows the code only while it is in use, since that waits for the analysis.
    void setInUse(bool isInUse);
    /// Where they all are.
    const std::vector<lang::Position>& places() const { return m_places; }
    int index() const { return m_index; }
    void choose(int index);
    /// The one that starts there, if any does.
    void chooseAt(const std::string& file, size_t offset);
    /// Of the snippet as it is written.
    int tokens() const { return m_tokens; }
    int characters() const { return m_characters; }

    /// Puts a new one at the top of the cart's code.
    void add(const FontBytes& font, bool isForAllText, const QString& stepName);

private:
    void read();

    document::Document& m_document;
    bool m_isInUse = false, m_isWriting = false;
    std::vector<lang::Position> m_places;
    std::vector<lang::Source::Origin> m_origins;
    int m_index = 0;
    lang::FontSnippet m_snippet;
    cart::Data m_bytes{};
    int m_tokens = 0, m_characters = 0;
    /// Of the latest gesture, and what there was before that.
    std::optional<document::Rewrite> m_rewrite;
    cart::Data m_bytesBefore{};
    std::pair<int, int> m_costBefore;
};

} // namespace font
