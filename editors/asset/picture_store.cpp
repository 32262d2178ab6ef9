#include "asset/picture_store.h"

#include "cart/pictures/picture_text.h"

namespace asset {

PictureStore::PictureStore(document::Document& document) : Store(canvas::Surface::Picture), m_document(document) {
    connect(&document.project(), &document::Project::assetFileEdited, this, &PictureStore::read);
    connect(&document.project(), &document::Project::codeReplaced, this, &PictureStore::read);
}

void PictureStore::open(const std::string& file) {
    m_file = file;
    read();
}

void PictureStore::read() {
    const document::Buffer* const file = m_document.project().bufferNamed(m_file);
    const cart::Bitmap picture =
        (file && !file->failure() ? cart::bitmapOfText(file->code()) : std::nullopt).value_or(cart::Bitmap());
    canvas::DraftData draft{{}, surface()};
    draft.write(picture, {});
    if (draft.data == m_bytes && canvas::sizeOf(picture) == m_size)
        return;
    m_bytes = draft.data;
    m_size = canvas::sizeOf(picture);
    emit changed();
}

void PictureStore::resize(QSize size, const QString& step) {
    write(m_bytes, size, {step, canvas::nameOf(surface())});
}

void PictureStore::write(const cart::Data& bytes, QSize size, const document::Step& step) {
    if (const document::Buffer* const file = m_document.project().bufferNamed(m_file); file && !m_size.isEmpty())
        m_document.project().editCode({{file->name(), 0, file->code().size(),
                                        cart::pictureText(canvas::DraftData{bytes, surface()}.read({{}, size}))}},
                                      step);
}

} // namespace asset
