#pragma once

#include "canvas/store.h"

namespace asset {

/// The pixels of one PNG asset of the cart in front.
class PictureStore : public canvas::Store {
public:
    explicit PictureStore(document::Document& document);

    /// By the name of its buffer. Empty for none.
    void open(const std::string& file);
    /// Empty unless a picture is open.
    QSize size() const { return m_size; }
    /// From the top left corner, as an undo step.
    void resize(QSize size, const QString& step);

    const cart::Data& bytes() const override { return m_bytes; }
    void write(const cart::Data& bytes, const document::Step& step) override { write(bytes, m_size, step); }

private:
    void read();
    void write(const cart::Data& bytes, QSize size, const document::Step& step);

    document::Document& m_document;
    std::string m_file;
    cart::Data m_bytes{};
    QSize m_size{0, 0};
};

} // namespace asset
