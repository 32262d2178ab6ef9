#include "assets/building/disk_build.h"
#include "commands.h"
#include "report.h"

#include <algorithm>
#include <iostream>

namespace cli {
namespace {

using cart::Error;
using cart::Message;

} // namespace

bool checkAssets(const std::filesystem::path& path) {
    const assets::DiskBuild check = assets::buildOnDisk(path, {.onlyChecks = true});
    for (const Error& problem : check.problems)
        warn(path, problem.message());
    for (const std::filesystem::path& file : check.changed)
        say(Message::tr("%1 is behind its assets. Run: cartwright-cli build %2")
                .arg(file.string())
                .arg(path.string())
                .text());
    return check.changed.empty();
}

Exit build(const std::filesystem::path& path, bool onlyChecks, bool isForced) {
    const assets::DiskBuild result = assets::buildOnDisk(path, {onlyChecks, isForced});
    for (const Message& remark : result.remarks)
        say(remark.text());
    for (const std::filesystem::path& file : result.changed) {
        if (onlyChecks)
            say(Message::tr("%1 is not up to date").arg(file.string()).text());
        else
            std::cout << printable(Message::tr("wrote %1").arg(file.string()).text()) << '\n';
    }
    Exit status = onlyChecks && !result.changed.empty() ? Exit::CartAtFault : Exit::Done;
    for (const Error& problem : result.problems) {
        say(problem.what());
        status = std::max(status, problem.kind() == Error::Kind::Unusable ? Exit::Unusable : Exit::CartAtFault);
    }
    if (result.hasHandEdits)
        sayHowToForce();
    return status;
}

} // namespace cli
