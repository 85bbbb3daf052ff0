// The header declares the bounds on entity expansion only if this is defined.
#define XML_DTD 1
#include <expat.h>
#include <iconv.h>
