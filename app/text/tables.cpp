#include "tables.h"

#include "messages.h"
#include "table/pockets.h"

namespace baize {

std::string tableInWords(const Layout &layout)
{
    if (!layout.tableName.empty())
        return layout.tableName;
    if (isStockTable(layout))
        return inWords(PHRASE("Tables", "{0} table").with(translatedData(layout.preset->title)));
    const TableGeometry &table = layout.table.geometry();
    return inWords(PHRASE("Tables", "Custom table, {0} × {1} m")
                       .with(fmt::format("{:.3g}", table.length), fmt::format("{:.3g}", table.width)));
}

} // namespace baize
