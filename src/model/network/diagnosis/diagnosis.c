#include "model/network/diagnosis/diagnosis.h"

void ox_network_diagnose(const OxModel *model, GPtrArray *problems)
{
}
