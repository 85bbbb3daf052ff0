#include <curl/curl.h>

// Swift cannot call variadic functions.
static inline void brio_curl_set_number(CURL *curl, CURLoption option, long value) {
  curl_easy_setopt(curl, option, value);
}

static inline void brio_curl_set_text(CURL *curl, CURLoption option, const char *value) {
  curl_easy_setopt(curl, option, value);
}

static inline void brio_curl_set_writer(CURL *curl, curl_write_callback write, void *context) {
  curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, write);
  curl_easy_setopt(curl, CURLOPT_WRITEDATA, context);
}

static inline long brio_curl_status(CURL *curl) {
  long status = 0;
  curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
  return status;
}

static inline void brio_curl_set_header_reader(CURL *curl, curl_write_callback read, void *context) {
  curl_easy_setopt(curl, CURLOPT_HEADERFUNCTION, read);
  curl_easy_setopt(curl, CURLOPT_HEADERDATA, context);
}

static inline void brio_curl_set_headers(CURL *curl, struct curl_slist *headers) {
  curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
}
