#include "loading/content_hash.hpp"

#include "loading/bot_argument.hpp"
#include "loading/data_folder.hpp"
#include "support/sha256.hpp"

namespace tankyard::arena {

std::string content_hash_of(const std::vector<BotProgram>& members) {
    std::string content;
    for (const BotProgram& member : members) {
        content += member.code->hash();
        for (const NamedText& part : member.files) content += " tree " + sha256_hex(part.text);
        if (member.data) content += " data " + member.data->hash();
        content += parameters_text(member.parameters) + '\0';
    }
    return sha256_hex(content);
}

}  // namespace tankyard::arena
