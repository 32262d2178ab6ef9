#include "document/backup_file.h"

#include "cart/files/files.h"
#include "cart/files/p8_text.h"
#include "cart/model/error.h"
#include "document/paths.h"

#include <QCborArray>
#include <QCborMap>
#include <QDir>
#include <QtEndian>

namespace document {
namespace {

using cart::Message;
using Texts = std::map<std::string, std::string>;

constexpr std::string_view signature = "cartwright work ";
constexpr std::string_view firstLine = "cartwright work 1\n";
/// With other carts in it, which a reader of version 1 would lose.
constexpr std::string_view firstLineOfSeveral = "cartwright work 2\n";
constexpr quint32 largestUnpacked = 128 << 20;

template <typename Bytes>
QCborValue toValue(const Bytes& bytes) {
    return QByteArray(reinterpret_cast<const char*>(bytes.data()), bytes.size());
}

std::string toBytes(const QCborValue& value) {
    return value.toByteArray().toStdString();
}

QCborMap toMap(const Texts& texts) {
    QCborMap map;
    for (const auto& [name, text] : texts)
        map.insert(toValue(name), toValue(text));
    return map;
}

Texts toTexts(const QCborValue& value) {
    Texts texts;
    const QCborMap map = value.toMap();
    for (const auto& [name, text] : map)
        texts[toBytes(name)] = toBytes(text);
    return texts;
}

QCborMap toMap(const compare::CartContent& content) {
    const cart::Cart& cart = content.cart;
    std::string layout;
    for (size_t at = 0; cart.origin && at < cart.origin->sections.size(); ++at)
        layout += cart.origin->sections[at].heading + cart.origin->sections[at].body;
    return {{"code", toValue(cart.code)},
            {"data", toValue(cart.data)},
            {"label", cart.label ? toValue(*cart.label) : QCborValue()},
            {"notes", toMap(cart.notes)},
            {"version", cart.version},
            {"layout", toValue(layout)},
            {"includes", toMap(content.includes)}};
}

std::optional<compare::CartContent> toContent(const QCborValue& map, const std::string& file) {
    const std::string layout = toBytes(map["layout"]);
    const std::string data = toBytes(map["data"]);
    const std::string label = toBytes(map["label"]);
    compare::CartContent content{layout.empty() ? cart::Cart() : cart::p8::read(layout, file),
                                 toTexts(map["includes"])};
    cart::Cart& cart = content.cart;
    if (data.size() != cart.data.size() || (!label.empty() && label.size() != sizeof(cart::Picture)))
        return std::nullopt;
    std::ranges::copy(data, cart.data.begin());
    cart.label.reset();
    if (!label.empty())
        std::ranges::transform(label, cart.label.emplace().begin(), [](char colour) { return colour & 31; });
    cart.code = toBytes(map["code"]);
    cart.notes = toTexts(map["notes"]);
    cart.version = static_cast<int>(map["version"].toInteger());
    return content;
}

QCborMap toMap(const BackupFile& file) {
    return {{"path", file.path},
            {"work", toMap(file.content)},
            {"saved", toMap(file.disk.content)},
            {"savedBytes", toValue(file.disk.bytes)}};
}

BackupFile toBackup(const QCborValue& map, const std::string& name) {
    auto content = toContent(map["work"], name);
    auto saved = toContent(map["saved"], name);
    if (!content || !saved)
        throw cart::Error(Message::tr("%1: the file is damaged").arg(name));
    return {map["path"].toString(), std::move(*content), {toBytes(map["savedBytes"]), std::move(*saved)}};
}

} // namespace

BackupFile BackupFile::read(const QString& file) {
    const std::string name = file.toStdString();
    const std::string bytes = cart::readFile(nativePath(file));
    if (bytes.starts_with(signature) && !bytes.starts_with(firstLine) && !bytes.starts_with(firstLineOfSeveral))
        throw cart::Error(Message::tr("%1: this was kept by a newer Cartwright").arg(name));
    const QByteArray packed = QByteArray::fromStdString(bytes).mid(firstLine.size());
    const bool isSane = packed.size() > 4 && qFromBigEndian<quint32>(packed.data()) <= largestUnpacked;
    const QCborValue map = QCborValue::fromCbor(isSane ? qUncompress(packed) : QByteArray());
    BackupFile backup = toBackup(map, name);
    const QCborArray others = map["others"].toArray();
    for (const auto& other : others)
        backup.others.push_back(toBackup(other, name));
    return backup;
}

void BackupFile::write(const QString& file) const {
    QCborMap map = toMap(*this);
    QCborArray array;
    for (const BackupFile& other : others)
        array.append(toMap(other));
    if (!others.empty())
        map.insert(QStringLiteral("others"), array);
    QFileInfo(file).dir().mkpath(".");
    cart::writeAtomically(nativePath(file), std::string(others.empty() ? firstLine : firstLineOfSeveral) +
                                                qCompress(map.toCborValue().toCbor(), 3).toStdString());
}

} // namespace document
